import { Download, Send } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { linkTo, type Link } from '../../store/controller/link';
import { hidesSolution, boardIn, gameIn } from '../../store/controller/state';
import type { GameDocument } from '../../store/model/records';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { CopyButton } from '../controls/CopyButton';
import { download } from '../controls/download';
import { ErrorText } from '../controls/errors';
import { Exports } from '../export/Exports';
import { share } from '../export/files';
import { useChallengeText, usePlayMessages } from '../game/Results';
import { useMessages } from '../language';
import { PUZZLE_VIEWS } from '../puzzles';

function SendButtons({ label, content }: { label: string; content: ShareData }) {
  const words = useMessages().shell.share;
  const [isRefused, setRefused] = useState(false);
  const send = async () => setRefused((await share(content)) === 'refused');
  return (
    <>
      <div className="row">
        <CopyButton look="primary" label={label} text={() => content.text ?? content.url ?? ''} />
        {'share' in navigator && (
          <Button icon={Send} label={words.send} onClick={() => void send()} />
        )}
      </div>
      {isRefused && <ErrorText scrolls>{words.linkRefused}</ErrorText>}
    </>
  );
}

function LinkField({ link, isGame }: { link: Link; isGame: boolean }) {
  const words = useMessages().shell.share;
  const url = location.href.split('#')[0] + link.hash;
  return (
    <>
      <label className="field">
        {words.link}
        <input readOnly value={url} onFocus={({ target }) => target.select()} />
      </label>
      <SendButtons label={words.copyLink} content={{ url }} />
      {isGame && <p className="note">{words.gameNote}</p>}
      {link.lacksMoves && <p className="note">{words.lacksMoves}</p>}
    </>
  );
}

/** A win is shared as a challenge. If that is too long for a link, the children stand in. */
function Challenge({ game, children }: { game: GameDocument; children: ReactNode }) {
  const [t, words] = [useMessages(), usePlayMessages().challenge];
  const view = PUZZLE_VIEWS[game.puzzle];
  const text = useChallengeText(game, {
    count: (moves) => view.count(moves, t),
    level: (level) => view.levelName(level, t),
  });
  if (!text) return children;
  return (
    <>
      <label className="field">
        {words.text}
        <textarea readOnly rows={5} value={text} onFocus={({ target }) => target.select()} />
      </label>
      <SendButtons label={words.copy} content={{ text }} />
      <p className="note">{words.note}</p>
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
  const game = gameIn(state);
  const field = link && <LinkField link={link} isGame={isGame} />;

  return (
    <>
      <section>
        {game?.won && !game.bySolver ? <Challenge game={game}>{field}</Challenge> : field}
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
