/** The buttons with which Watch and Edit open another position, toy or goal. */
import { Palette, Pencil } from 'lucide-react';
import { memo, useState } from 'react';
import { contestInput } from '../../core/wheels/contest';
import { BLANK, formatPosition, type Position } from '../../core/wheels/position';
import type { Target, Toy } from '../../core/wheels/toys';
import { Popover } from '../controls/Popover';
import { useMessages } from '../language';
import { lazyComponent } from '../shell/lazyComponent';
import { PasteOrOpen } from '../shell/PasteOrOpen';

const Examples = lazyComponent(async () => (await import('./pictureChoices')).Examples);
const ToyAndPaints = lazyComponent(async () => (await import('./pictureChoices')).ToyAndPaints);
const Gallery = lazyComponent(async () => (await import('./exploring/goals')).Gallery);

export const PastePosition = ({ position }: { position: Position }) => (
  <PasteOrOpen
    shown={formatPosition(position).replaceAll(String(BLANK), '?')}
    fullText={() => contestInput([position]).replaceAll(String(BLANK), '?')}
    rows={2}
    wraps
    Examples={Examples}
  />
);

interface ToyButtonProps {
  toy: Toy;
  startsOpen?: boolean;
  onChange(toy: Toy): void;
}

export function ToyButton({ toy, startsOpen = false, onChange }: ToyButtonProps) {
  const words = useMessages().wheels;
  const [isOpen, setOpen] = useState(startsOpen);

  function choose(chosen: Toy): void {
    setOpen(false);
    if (chosen !== toy) onChange(chosen);
  }

  return (
    <Popover
      icon={Palette}
      label={`${words.toy}…`}
      heading={words.whichToy}
      {...{ isOpen, setOpen }}
    >
      <ToyAndPaints toy={toy} onChange={choose} />
    </Popover>
  );
}

export const GoalButton = memo(({ target }: { target: Target }) => {
  const words = useMessages().wheels.goal;
  const [isOpen, setOpen] = useState(false);
  return (
    <Popover
      className="change-goal"
      look="quiet"
      text="never"
      icon={Pencil}
      label={words.change}
      {...{ isOpen, setOpen }}
    >
      <Gallery target={target} onChosen={() => setOpen(false)} />
    </Popover>
  );
});
