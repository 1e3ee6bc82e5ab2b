import { useMessages } from '../language';

export function KeysDialog() {
  const t = useMessages();
  const words = t.shell.keys;
  const groups: [title: string, rows: [keys: string[], action: string][]][] = [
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
    [
      t.shell.puzzles.wheels,
      [
        [['1', '2', '3', '4'], words.turn],
        [['N'], words.nextTurn],
      ],
    ],
    [
      t.shell.puzzles.courtyard,
      [
        [['+', '−', '0'], words.zoom],
        [['Shift+←↑↓→'], words.pan],
      ],
    ],
    [
      words.onBoard,
      [
        [['←↑↓→'], words.cursor],
        [[words.space, 'Enter'], words.paintTile],
        [['R', 'C'], words.paintLine],
        [['F'], words.fill],
        [['1–9', '[', ']'], words.colour],
      ],
    ],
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
