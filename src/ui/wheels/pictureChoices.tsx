/** The choices that are made from small pictures of the wheels: a toy, its paints, an example. */
import { dequal } from 'dequal';
import { coloursOf } from '../../core/wheels/entry';
import {
  GOALS,
  PAINT_PRESETS,
  PAINTS,
  TOYS,
  type Paint,
  type Paints,
  type Toy,
} from '../../core/wheels/toys';
import { wheelsScene } from '../../picture/wheels/scene';
import { EXAMPLES } from '../../store/wheels/definition';
import { useApp, useTheme } from '../appContext';
import { Select } from '../controls/choices';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { PictureButton } from '../picture/Picture';
import { usePaints, useWheels } from './useWheels';

interface Props {
  toy: Toy;
  onChange(toy: Toy): void;
}

/** Each toy, as a picture of its goal. */
export function ToyChoice({ toy, onChange }: Props) {
  const words = useMessages().wheels;
  const [{ settings }, theme] = [useApp(), useTheme()];
  const paints = usePaints(toy);
  const goalOf = (each: Toy) => ({
    toy: each,
    position: GOALS[each],
    paints: each === toy ? paints : settings.get(`paints/${each}`),
  });
  return (
    <div className="pictures" role="group" aria-label={words.toy}>
      {TOYS.map((each) => (
        <PictureButton
          key={each}
          scene={wheelsScene(goalOf(each), theme)}
          label={words.toys[each]}
          aria-pressed={each === toy}
          onClick={() => onChange(each)}
        />
      ))}
    </div>
  );
}

function PaintFields({ toy }: { toy: Toy }) {
  const t = useMessages();
  const { settings } = useApp();
  const [paints, theme] = [usePaints(toy), useTheme()];
  const save = (next: Paints) => settings.set(`paints/${toy}`, [...next]);
  /** Two colours with one paint could not be told apart, so they change places. */
  const repaint = (colour: number, paint: Paint) =>
    save(paints.map((each) => (each === paint ? paints[colour] : each)).with(colour, paint));

  return (
    <>
      <div className="pictures">
        {PAINT_PRESETS[toy].map((preset, at) => (
          <PictureButton
            key={preset.join()}
            scene={wheelsScene({ toy, position: GOALS[toy], paints: preset }, theme)}
            label={t.wheels.paints.preset(at + 1)}
            aria-pressed={dequal(preset, paints)}
            onClick={() => save(preset)}
          />
        ))}
      </div>
      <div className="paint-fields">
        {coloursOf(toy).map((colour) => (
          <Select
            key={colour}
            label={t.wheels.paints.inPlaceOf(t.solution.paints[PAINT_PRESETS[toy][0][colour]])}
            options={PAINTS.map((value) => ({ value, label: t.solution.paints[value] }))}
            value={paints[colour]}
            onChange={(paint) => repaint(colour, paint)}
          />
        ))}
      </div>
    </>
  );
}

export const ToyAndPaints = (props: Props) => (
  <>
    <ToyChoice {...props} />
    <Section name="paints" title={useMessages().wheels.paints.title}>
      <PaintFields toy={props.toy} />
    </Section>
  </>
);

export function Examples({ onOpened }: { onOpened(): void }) {
  const [titles, theme] = [useMessages().wheels.examples, useTheme()];
  const paints = usePaints('classic');
  const { editor, list } = useWheels();
  return (Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((name) => {
    const wheels = { toy: 'classic', position: EXAMPLES[name] } as const;
    return (
      <PictureButton
        key={name}
        scene={wheelsScene({ ...wheels, paints }, theme)}
        label={titles[name]}
        onClick={() => {
          list.close();
          editor.openUnsaved(wheels);
          onOpened();
        }}
      />
    );
  });
}
