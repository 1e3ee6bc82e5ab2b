import { useState } from 'react';
import { range } from '../../core/lists';
import { seededRandom } from '../../core/random';

const COLOURS = ['#f05c48', '#2a6fdb', '#f7b926', '#25a866', '#8a4fd8'];

const random = seededRandom('confetti');

const SCRAPS = range(48).map((index) => ({
  background: COLOURS[index % COLOURS.length],
  '--across': `${random(640) - 320}px`,
  '--up': `${-80 - random(220)}px`,
  '--spin': `${random(1080) - 540}deg`,
  animationDelay: `${random(160)}ms`,
}));

/** Bursts when a game is finished, but not when one that was finished earlier is shown again. */
export function Confetti({ burst }: { burst: boolean }) {
  const [armed, setArmed] = useState(!burst);
  if (!burst && !armed) setArmed(true);
  if (!burst || !armed) return null;
  return (
    <div className="confetti" aria-hidden>
      {SCRAPS.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}
