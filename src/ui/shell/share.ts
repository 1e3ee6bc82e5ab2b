import { formatYard } from '../../core/courtyard/yard';
import { currentLink } from '../../store/routing/address';
import { courtyardDesk } from '../../store/courtyard/desk';
import { notify } from '../../store/app/notices';
import { copy, download } from '../controls/transfer';

export async function share(): Promise<void> {
  const link = await currentLink();
  if (link === null) {
    const yard = courtyardDesk.timeline().start;
    notify({
      topic: 'share',
      tone: 'warning',
      text: (t) => t.shell.linkTooLong,
      action: {
        label: (t) => t.shell.download,
        run: () => download(formatYard(yard), 'courtyard.txt'),
      },
    });
  } else if (await copy(link, 'link.txt')) {
    notify({ topic: 'share', tone: 'info', text: (t) => t.shell.linkCopied });
  }
}
