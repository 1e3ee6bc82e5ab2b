import { useApp, useWorkspace } from '../appContext';
import { useMessages } from '../language';
import { Picture } from '../picture/Picture';
import { PUZZLE_VIEWS } from '../puzzles';
import { useTheme } from '../theme';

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
