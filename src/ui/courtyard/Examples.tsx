import { generateYard } from '../../core/courtyard/generate';
import { smallYardScene } from '../../picture/courtyard/scene';
import { EXAMPLES } from '../../store/courtyard/definition';
import { useTheme } from '../appContext';
import { useMessages } from '../language';
import { PictureButton } from '../picture/Picture';
import { useCourtyard } from './hooks';

type Name = keyof typeof EXAMPLES;

/** More tiles than this along a side cannot be told apart in a small picture. */
const MAX_PICTURED_SIZE = 40;

const PICTURED = (Object.keys(EXAMPLES) as Name[]).flatMap((name) => {
  const example = EXAMPLES[name];
  const size = Math.min(example.size, MAX_PICTURED_SIZE);
  const colours = Math.min(example.colours, MAX_PICTURED_SIZE - 1);
  const yard = 'seed' in example ? generateYard({ ...example, size, colours }) : example;
  return yard ? [{ name, yard }] : [];
});

export function Examples({ onOpened }: { onOpened(): void }) {
  const [titles, theme] = [useMessages().courtyard.examples, useTheme()];
  const { openExample } = useCourtyard();
  return PICTURED.map(({ name, yard }) => (
    <PictureButton
      key={name}
      scene={smallYardScene({ yard, strokes: [], bright: true }, theme)}
      label={titles[name]}
      onClick={() => {
        openExample(name);
        onOpened();
      }}
    />
  ));
}
