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
import type { Puzzle } from '../../core/input';
import { PUZZLES, type DialogName } from '../../store/controller/shared';
import { routeOf } from '../../store/controller/link';
import { MODES, type Mode } from '../../store/model/records';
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

interface Props {
  shown: Puzzle;
  mode: Mode;
  isDailyDone: boolean;
  setMode(mode: Mode): void;
  dealDaily(): void;
  openDialog(dialog: DialogName): void;
}

/** It reads no store, because the build also writes it into index.html. */
export function Header({ shown, mode, isDailyDone, setMode, dealDaily, openDialog }: Props) {
  const t = useMessages();
  const menu = DIALOGS.map(([dialog, icon]) => ({
    icon,
    label: t.shell.dialogs[dialog],
    onClick: () => openDialog(dialog),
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
            aria-current={puzzle === shown ? 'page' : undefined}
            // The puzzle is on show already, and its link should stay in the address.
            onClick={(event) => puzzle === shown && event.preventDefault()}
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
        <Button
          look="quiet"
          text="wide"
          className={isDailyDone ? '' : 'has-news'}
          icon={CalendarDays}
          label={t.game.levels.daily}
          onClick={dealDaily}
        />
        <Button
          look="quiet"
          text="wide"
          icon={Share2}
          label={t.shell.dialogs.share}
          onClick={() => openDialog('share')}
        />
        <Menu icon={MenuIcon} text="never" label={t.shell.menu} items={menu} />
      </div>
    </header>
  );
}
