import { Eraser, Sparkles } from 'lucide-react';
import { memo, useState } from 'react';
import type { Shape } from '../../core/courtyard/draft';
import { canBeMade, EXTRAS, type Extra } from '../../core/courtyard/generate';
import { MAX_COLOURS, MAX_SIZE } from '../../core/courtyard/yard';
import { randomSeed } from '../../store/randomId';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { ErrorText } from '../controls/ErrorText';
import { NumberField } from '../controls/NumberField';
import { Section } from '../controls/Section';
import { SeedField } from '../controls/SeedField';
import { useMessages } from '../language';
import { useCourtyard } from './useCourtyard';

/** The yard's size and colours, and a new yard of that shape from a seed. */
export const ShapeFields = memo(({ size, colours }: Shape) => {
  const words = useMessages().courtyard.draw;
  const { generate, reshape, clear } = useCourtyard().drawing;
  const [seed, setSeed] = useState('');
  const [used, setUsed] = useState('');
  const [extra, setExtra] = useState<Extra | null>(null);
  const possible = canBeMade({ size, colours, extra });
  const costs = EXTRAS.map((value) => ({ value, label: value === 0 ? 'N' : `N+${value}` }));

  function make(): void {
    const chosen = seed.trim() || randomSeed();
    setUsed(chosen);
    generate({ seed: chosen, size, colours, extra });
  }

  return (
    <>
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
      <Button icon={Eraser} label={words.blank} onClick={clear} />
      <Section name="generate" title={words.generateTitle}>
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
      </Section>
    </>
  );
});
