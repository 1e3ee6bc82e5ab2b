import type { DialogName } from '../../store/controller/shared';
import { CheckDialog } from './CheckDialog';
import './dialogs.css';
import { KeysDialog, RulesDialog } from './helpDialogs';
import { RecentDialog } from './RecentDialog';
import { SettingsDialog } from './SettingsDialog';
import { ShareDialog } from './ShareDialog';

const BODIES = {
  recent: RecentDialog,
  share: ShareDialog,
  rules: RulesDialog,
  keys: KeysDialog,
  settings: SettingsDialog,
  check: CheckDialog,
};

export function DialogByName({ name }: { name: DialogName }) {
  const Body = BODIES[name];
  return <Body />;
}
