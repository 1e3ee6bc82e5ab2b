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
import { useApp, useSetting, useTheme } from '../appContext';
import { Select } from '../controls/choices';
import { useMessages } from '../language';
import { Picture } from '../picture/Picture';
import { paintsIn } from './useWheels';

interface Props {
  toy: Toy;
  onChange(toy: Toy): void;
}

/** Each toy, as a picture of its goal. */
export function ToyChoice({ toy, onChange }: Props) {
  const words = useMessages().wheels;
  const [chosen, theme] = [useSetting('paints'), useTheme()];
  const goalOf = (each: Toy) => ({
    toy: each,
    position: GOALS[each],
    paints: paintsIn(chosen, each),
  });
  return (
    <div className="pictures" role="group" aria-label={words.toy}>
      {TOYS.map((each) => (
        <button key={each} type="button" aria-pressed={each === toy} onClick={() => onChange(each)}>
          <Picture scene={wheelsScene(goalOf(each), theme)} />
          {words.toys[each]}
        </button>
      ))}
    </div>
  );
}

function PaintFields({ toy }: { toy: Toy }) {
  const t = useMessages();
  const { settings } = useApp();
  const [chosen, theme] = [useSetting('paints'), useTheme()];
  const paints = paintsIn(chosen, toy);
  const save = (next: Paints) => settings.set('paints', { ...chosen, [toy]: [...next] });
  /** Two colours with one paint could not be told apart, so they change places. */
  const repaint = (colour: number, paint: Paint) =>
    save(paints.map((each) => (each === paint ? paints[colour] : each)).with(colour, paint));

  return (
    <>
      <h3>{t.wheels.paints.title}</h3>
      <div className="pictures">
        {PAINT_PRESETS[toy].map((preset, at) => (
          <button
            key={preset.join()}
            type="button"
            aria-pressed={dequal(preset, paints)}
            onClick={() => save(preset)}
          >
            <Picture scene={wheelsScene({ toy, position: GOALS[toy], paints: preset }, theme)} />
            {t.wheels.paints.preset(at + 1)}
          </button>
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
    <PaintFields toy={props.toy} />
  </>
);
