import { ChevronsRightLeft, Gamepad2, Puzzle } from 'lucide-react';
import { memo } from 'react';
import { useStore } from 'zustand';
import { CONTEST_LIMIT, type Move } from '../../core/wheels/moves';
import { contestLine } from '../../core/wheels/contest';
import { toDigits } from '../../core/wheels/notation';
import type { Wheels } from '../../core/wheels/toys';
import { variantIn } from '../../store/controller/state';
import { WAYS } from '../../store/wheels/format';
import { Button } from '../controls/Button';
import { Choice } from '../controls/choices';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { lazyComponent } from '../shell/lazyComponent';
import { OutputLine } from '../controls/CopyButton';
import type { ShownEffect } from './exploring/TypedMoves';
import { PastePosition, ToyButton } from './openers';
import { TurnButtons } from './turns';
import { useWheels } from './useWheels';

const PositionList = lazyComponent(async () => (await import('./PositionList')).PositionList);
const TypedMoves = lazyComponent(async () => (await import('./exploring/TypedMoves')).TypedMoves);

function WayChoice() {
  const words = useMessages().wheels.method;
  const { store, setVariant } = useWheels();
  return (
    <Choice
      label={words.way}
      options={WAYS.map((value) => ({ value, label: words.ways[value] }))}
      value={useStore(store, variantIn)}
      onChange={setVariant}
    />
  );
}

interface Props {
  /** The position that the answer is about. */
  subject: Wheels;
  shortest: readonly Move[] | null | undefined;
}

function Output({ subject, shortest }: Props) {
  const t = useMessages();
  if (!shortest) return null;
  const digits = toDigits(shortest);
  const isContest = subject.toy === 'classic' && !subject.goal;
  return (
    <>
      {isContest && (
        <OutputLine
          title={t.wheels.contestOutput(CONTEST_LIMIT)}
          copy={t.shell.answer.copyOutput}
          line={contestLine(digits)}
        />
      )}
      {digits.length > (isContest ? CONTEST_LIMIT : 0) && (
        <OutputLine title={t.wheels.solution} copy={t.wheels.copySolution} line={digits} />
      )}
    </>
  );
}

interface SectionsProps extends Props {
  showEffect(effect: ShownEffect | null): void;
}

export const WatchSections = memo(({ subject, shortest, showEffect }: SectionsProps) => {
  const t = useMessages();
  const { store, games, watchToy, enterToy, list, setOptions } = useWheels();
  const hasList = useStore(list.store, ({ batch }) => batch !== null);
  return (
    <>
      <div className="actions">
        <PastePosition position={subject.position} />
        <Button icon={Puzzle} label={t.wheels.editor.enterToy} onClick={() => enterToy()} />
      </div>
      {hasList && <PositionList />}
      <div className="actions">
        <Button
          icon={Gamepad2}
          label={t.shell.answer.tryIt}
          disabled={!shortest?.length}
          onClick={() => games.playOwn(subject, variantIn(store.getState()))}
        />
        <ToyButton toy={subject.toy} onChange={watchToy} />
      </div>
      <Button
        icon={ChevronsRightLeft}
        label={t.wheels.howFound}
        disabled={!shortest?.length}
        className="how-found"
        onClick={() => setOptions({ showsSearch: true })}
      />
      {subject.goal ? <p className="note">{t.wheels.goal.noMethod}</p> : <WayChoice />}
      <Output {...{ subject, shortest }} />
      <Section name="own-moves" title={t.wheels.ownMoves}>
        <TurnButtons />
        <TypedMoves showEffect={showEffect} />
      </Section>
    </>
  );
});
