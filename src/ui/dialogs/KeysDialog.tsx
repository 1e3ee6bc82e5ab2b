import { useMessages } from '../language';
import { PUZZLE_VIEWS } from '../puzzles';
import type { KeyGroup } from '../puzzleView';

export function KeysDialog() {
  const t = useMessages();
  const words = t.shell.keys;
  const groups: KeyGroup[] = [
    [
      words.everywhere,
      [
        [[words.space], words.playPause],
        [['←', '→'], words.step],
        [['Home', 'End'], words.ends],
        [['Ctrl+Z', 'Ctrl+Y'], words.undo],
        [['H', 'N'], words.game],
        [['?'], words.help],
      ],
    ],
    ...Object.values(PUZZLE_VIEWS).flatMap((view) => view.keys(t)),
  ];

  return groups.map(([title, rows]) => (
    <section key={title}>
      <h3>{title}</h3>
      <dl className="key-list">
        {rows.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </section>
  ));
}
