import {
  BookOpen,
  ClipboardCheck,
  Eye,
  FolderOpen,
  Gamepad2,
  History,
  Keyboard,
  Menu as MenuIcon,
  Pencil,
  Settings,
  Shapes,
  Share2,
} from 'lucide-react';
import { MODES } from '../../store/workspace/state';
import { routeOf } from '../../store/routing/history';
import { loadFile } from '../../store/input/loading';
import { showDialog, usePage } from '../../store/app/page';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { FileButton } from '../controls/FileButton';
import { Menu } from '../controls/Menu';
import { useMessages } from '../language';
import { share } from './share';
import type { PuzzleView } from './view';

const PUZZLES = ['courtyard', 'wheels'] as const;
const MODE_ICONS = { watch: Eye, play: Gamepad2, edit: Pencil };

const DIALOGS = [
  ['rules', BookOpen],
  ['check', ClipboardCheck],
  ['keys', Keyboard],
  ['settings', Settings],
] as const;

export function Header({ view }: { view: PuzzleView }) {
  const t = useMessages();
  const { desk } = view;
  const puzzle = usePage((state) => state.puzzle);
  const mode = desk.use((state) => state.mode);
  const shelved = desk.use((state) => state.shelf.length > 0);

  const menu = [
    ...DIALOGS.map(([name, icon]) => ({
      icon,
      label: t.shell.dialogs[name],
      onClick: () => showDialog(name),
    })),
    { icon: History, label: t.shell.bringBack, disabled: !shelved, onClick: desk.bringBack },
  ];

  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} />
        <span>Fewest</span>
      </h1>
      <nav aria-label={t.shell.puzzle}>
        {PUZZLES.map((each) => (
          <a
            key={each}
            href={routeOf(each)}
            aria-current={each === puzzle ? 'page' : undefined}
            // The puzzle is on show already, and its link should stay in the address.
            onClick={(event) => each === puzzle && event.preventDefault()}
          >
            {t.shell.puzzles[each]}
          </a>
        ))}
      </nav>
      <Choice
        label={t.shell.mode}
        value={mode}
        onChange={view.setMode}
        options={MODES.map((value) => ({
          value,
          label: t.shell.modes[value],
          icon: MODE_ICONS[value],
        }))}
      />
      <div className="header-tools">
        <Menu icon={Shapes} text="wide" label={t.shell.examples} items={view.examples(t)} />
        <FileButton
          look="quiet"
          text="wide"
          icon={FolderOpen}
          label={t.shell.open}
          onFile={(file) => void loadFile(file)}
        />
        <Button
          look="quiet"
          text="wide"
          icon={Share2}
          label={t.shell.share}
          onClick={() => void share()}
        />
        <Menu icon={MenuIcon} text="never" label={t.shell.menu} items={menu} />
      </div>
    </header>
  );
}
