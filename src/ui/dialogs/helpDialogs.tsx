import { useApp, useTheme, useWorkspace } from '../appContext';
import { useMessages } from '../language';
import { Picture } from '../picture/Picture';
import { PUZZLE_VIEWS } from '../puzzles';
import type { KeyGroup } from '../puzzleView';

export function RulesDialog() {
  const { name } = useWorkspace().definition;
  const pictures = PUZZLE_VIEWS[name].rulePictures(useApp(), useTheme());
  return (
    <ol className="rules-list">
      {useMessages()[name].rules.map((rule, index) => (
        <li key={rule}>
          <Picture scene={pictures[index]} />
          <p>{rule}</p>
        </li>
      ))}
    </ol>
  );
}

export function KeysDialog() {
  const t = useMessages();
  const words = t.shell.keys;
  const groups: KeyGroup[] = [
    [
      words.everywhere,
      [
        [[words.space], words.playPause],
        [['←', '→', 'PageUp', 'PageDown'], words.step],
        [['Home', 'End'], words.ends],
        [['Ctrl+Z', 'Ctrl+Y'], words.undo],
        [['H'], words.hint],
        [['N'], words.next],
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
