import {
  BookOpen,
  CalendarDays,
  ClipboardCheck,
  Eye,
  Gamepad2,
  GraduationCap,
  History,
  Keyboard,
  Menu as MenuIcon,
  Pencil,
  Settings,
  Share2,
} from 'lucide-react';
import { useStore } from 'zustand';
import { resultsIn } from '../../store/model/results';
import { PUZZLES } from '../../store/app/puzzles';
import { routeOf } from '../../store/controller/link';
import { MODES } from '../../store/controller/state';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { Choice } from '../controls/choices';
import { Menu } from '../controls/Menu';
import { useMessages } from '../language';

const MODE_ICONS = { watch: Eye, play: Gamepad2, edit: Pencil, learn: GraduationCap };

const DIALOGS = [
  ['recent', History],
  ['rules', BookOpen],
  ['check', ClipboardCheck],
  ['keys', Keyboard],
  ['settings', Settings],
] as const;

function DailyButton() {
  const { page, records } = useApp();
  const { puzzle, today } = useStore(page);
  const isDone = useStore(records.store, (all) =>
    resultsIn(all, puzzle).some(({ day }) => day === today),
  );
  return (
    <Button
      look="quiet"
      text="wide"
      className={isDone ? '' : 'has-news'}
      icon={CalendarDays}
      label={useMessages().game.levels.daily}
      onClick={useWorkspace().games.dealDaily}
    />
  );
}

export function Header() {
  const t = useMessages();
  const { page } = useApp();
  const { definition, store, setMode } = useWorkspace();
  const mode = useStore(store, (state) => state.mode);

  const menu = DIALOGS.map(([dialog, icon]) => ({
    icon,
    label: t.shell.dialogs[dialog],
    onClick: () => page.setState({ dialog }),
  }));

  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={28} height={28} />
        <span translate="no">Fewest</span>
      </h1>
      <nav aria-label={t.shell.puzzle}>
        {PUZZLES.map((puzzle) => (
          <a
            key={puzzle}
            href={routeOf(puzzle)}
            aria-current={puzzle === definition.name ? 'page' : undefined}
            // The puzzle is on show already, and its link should stay in the address.
            onClick={(event) => puzzle === definition.name && event.preventDefault()}
          >
            {t.shell.puzzles[puzzle]}
          </a>
        ))}
      </nav>
      <Choice
        label={t.shell.mode}
        value={mode}
        onChange={setMode}
        options={MODES.map((value) => ({
          value,
          label: t.shell.modes[value],
          icon: MODE_ICONS[value],
        }))}
      />
      <div className="header-tools">
        <DailyButton />
        <Button
          look="quiet"
          text="wide"
          icon={Share2}
          label={t.shell.dialogs.share}
          onClick={() => page.setState({ dialog: 'share' })}
        />
        <Menu icon={MenuIcon} text="never" label={t.shell.menu} items={menu} />
      </div>
    </header>
  );
}
