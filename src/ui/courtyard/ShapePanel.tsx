import { Sparkles } from 'lucide-react';
import { memo, useState } from 'react';
import type { Shape } from '../../core/courtyard/draft';
import { canBeMade, EXTRAS, type Extra } from '../../core/courtyard/generate';
import { MAX_COLOURS, MAX_SIZE } from '../../core/courtyard/yard';
import { generate, reshape } from '../../store/courtyard/drawing';
import { freshSeed } from '../../store/game/game';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { ErrorText } from '../controls/ErrorText';
import { NumberField } from '../controls/NumberField';
import { Panel } from '../controls/Panel';
import { SeedField } from '../controls/SeedField';
import { useMessages } from '../language';

/** The yard's size and colours, and a new yard of that shape from a seed. */
export const ShapePanel = memo(({ size, colours }: Shape) => {
  const words = useMessages().courtyard.draw;
  const [seed, setSeed] = useState('');
  const [used, setUsed] = useState('');
  const [extra, setExtra] = useState<Extra | null>(null);
  const possible = canBeMade({ size, colours, extra });
  const costs = EXTRAS.map((value) => ({ value, label: value === 0 ? 'N' : `N+${value}` }));

  function make(): void {
    const chosen = seed.trim() || freshSeed();
    setUsed(chosen);
    generate({ seed: chosen, size, colours, extra }, 'edit');
  }

  return (
    <Panel title={words.title}>
      <div className="fields">
        <NumberField
          label={words.size}
          value={size}
          max={MAX_SIZE}
          onChange={(value) => reshape({ size: value })}
        />
        <NumberField
          label={words.colours}
          value={colours}
          max={MAX_COLOURS}
          onChange={(value) => reshape({ colours: value })}
        />
      </div>
      <div className="field">
        {words.needs}
        <Choice<Extra | null>
          label={words.needs}
          options={[{ value: null, label: words.random }, ...costs]}
          value={extra}
          onChange={setExtra}
        />
      </div>
      <div className="fields">
        <SeedField seed={seed} onChange={setSeed} onEnter={make} />
        <Button icon={Sparkles} label={words.generate} disabled={!possible} onClick={make} />
      </div>
      {!possible && <ErrorText>{words.cannotMake}</ErrorText>}
      {used && <p className="note">{words.lastSeed(used)}</p>}
    </Panel>
  );
});
