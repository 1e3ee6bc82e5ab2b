import { Download, Send } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { linkTo, type Link } from '../../store/controller/link';
import { hidesSolution, boardIn } from '../../store/controller/state';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { CopyButton } from '../controls/CopyButton';
import { download } from '../controls/download';
import { ErrorText } from '../controls/errors';
import { Exports } from '../export/Exports';
import { share } from '../export/files';
import { useMessages } from '../language';
import { PUZZLE_VIEWS } from '../puzzles';

function LinkField({ link, isGame }: { link: Link; isGame: boolean }) {
  const words = useMessages().shell.share;
  const url = location.href.split('#')[0] + link.hash;
  const [isRefused, setRefused] = useState(false);
  const send = async () => setRefused((await share({ url })) === 'refused');
  return (
    <>
      <label className="field">
        {words.link}
        <input readOnly value={url} onFocus={({ target }) => target.select()} />
      </label>
      <div className="row">
        <CopyButton look="primary" label={words.copyLink} text={() => url} />
        {'share' in navigator && (
          <Button icon={Send} label={words.send} onClick={() => void send()} />
        )}
      </div>
      {isRefused && <ErrorText>{words.linkRefused}</ErrorText>}
      {isGame && <p className="note">{words.gameNote}</p>}
      {link.lacksMoves && <p className="note">{words.lacksMoves}</p>}
    </>
  );
}

export function ShareDialog() {
  const t = useMessages();
  const app = useApp();
  const workspace = useWorkspace();
  const { name } = workspace.definition;
  const view = PUZZLE_VIEWS[name];
  const state = useStore(workspace.store);
  const [isGame, board] = [hidesSolution(state), boardIn(state)];
  // The solution may arrive after the dialog has opened.
  const illustration = useMemo(() => state && view.illustration(app, t), [view, app, t, state]);
  const [link, setLink] = useState<Link | null>();

  useEffect(() => {
    workspace.playback.pause();
    void linkTo(workspace).then(setLink);
  }, [workspace, board]);

  return (
    <>
      <section>
        {link && <LinkField link={link} isGame={isGame} />}
        {link === null && (
          <>
            <p>{t.shell.share.tooLarge}</p>
            <Button
              icon={Download}
              label={t.shell.download}
              onClick={() => download(view.text(app), `${name}.txt`)}
            />
          </>
        )}
      </section>
      <Exports illustration={illustration} name={name} />
    </>
  );
}
