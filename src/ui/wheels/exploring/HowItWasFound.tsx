/** The animation of a search from both ends. It takes the place of Watch's page while it is open. */
import { ArrowLeft, ImageDown } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { censusFor } from '../../../core/wheels/census';
import type { Move } from '../../../core/wheels/moves';
import { hasAnyColours, type Wheels } from '../../../core/wheels/toys';
import { searchScene, searchSlide } from '../../../picture/wheels/search/scene';
import {
  captionAt,
  costsAt,
  stepsOf,
  type SearchWords,
  type Story,
} from '../../../picture/wheels/search/story';
import { prefersReducedMotion } from '../../../store/model/host';
import { createAnimatedNumber } from '../../animatedNumber';
import { useApp, useSetting, useTheme } from '../../appContext';
import { Button } from '../../controls/Button';
import { useKeys } from '../../controls/useKeys';
import { pngOf, saveFile } from '../../export/files';
import { useMessages } from '../../language';
import { Picture } from '../../picture/Picture';
import { Transport } from '../../playback/Transport';
import { usePlayer } from '../../playback/usePlayer';
import { scrollToBoard } from '../../shell/Layout';
import { usePaints, useWheels } from '../useWheels';
import { CensusChart } from './CensusChart';
import './exploring.css';
import { useExploringMessages, useJob } from './hooks';
import { Ties } from './Ties';

/** In milliseconds: how long the picture takes to move to a step, and how long it then rests. */
function paceOf(story: Story, step: number): { moving: number; resting: number } {
  const steps = stepsOf(story);
  if (step === 0) return { moving: 500, resting: 2500 };
  if (step <= steps.lastOfBoards) return { moving: 1400, resting: 1600 };
  if (step < steps.meeting) return { moving: 700, resting: 700 };
  return { moving: step === steps.meeting ? 700 : 3000, resting: 2500 };
}

/** Follows the step: smoothly to the next or the last one, and at once to any other. */
function useTime(step: number, duration: number): number {
  const { host } = useApp();
  const [animated] = useState(createAnimatedNumber);
  const [time, setTime] = useState(0);
  useEffect(() => animated.value.on('change', setTime), [animated]);
  useEffect(() => {
    const gap = step - animated.value.get();
    if (prefersReducedMotion(host) || gap < -1 || gap >= 2) animated.jump(step);
    else
      void animated.moveTo(step, { duration: gap < 0 ? 300 : duration, ease: 'linear' }, () => {});
    return animated.stop;
  }, [animated, host, step, duration]);
  return time;
}

/** Beyond this size the scene is magnified, so that its words grow with a projector's screen. */
const FULL_SIZE = { width: 1000, height: 480 };

function Stage({ story, step, words }: { story: Story; step: number; words: SearchWords }) {
  const stage = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<typeof FULL_SIZE | null>(null);
  const theme = useTheme();
  const time = useTime(step, paceOf(story, step).moving / useSetting('speed'));
  const { depth, start, goal, oneEnd } = costsAt(story, step);
  const costs = `${words.bothEnds(start, goal)}. ${words.oneEnd(depth, oneEnd, story.census.isEstimate)}.`;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      const scale = Math.max(1, Math.min(width / FULL_SIZE.width, height / FULL_SIZE.height));
      if (width > 0) setSize({ width: width / scale, height: height / scale });
    });
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={stage} className="search-stage">
      {size && <Picture scene={searchScene(story, time, size, theme, words)} label={costs} />}
    </div>
  );
}

interface Props {
  wheels: Wheels;
  /** Of at least one move. */
  shortest: readonly Move[];
}

export function HowItWasFound({ wheels, shortest }: Props) {
  const t = useMessages();
  const { search } = useExploringMessages();
  const words = { ...search, ends: { start: t.solution.start, goal: t.solution.goal } };
  const paints = usePaints(wheels.toy);
  const levels = useJob('search', 'searchBothEnds', wheels).answers;
  const census = useMemo(() => censusFor(wheels), [wheels]);
  const story = { wheels, paints, solution: shortest, levels, census };

  const stepMs = (step: number) => paceOf(story, step).moving + paceOf(story, step).resting;
  const player = usePlayer(stepsOf(story).oneEnd, stepMs, true);
  // The search may still be short of the step that is asked for.
  const step =
    levels.length < shortest.length ? Math.min(player.cursor, levels.length) : player.cursor;
  const { headline, detail } = captionAt(story, step, words);
  const save = async () =>
    saveFile(await pngOf(searchSlide(story, step, words)), 'wheels-search.png');

  const title = useRef<HTMLHeadingElement>(null);
  const { playback, setOptions } = useWheels();
  useEffect(() => {
    playback.pause();
    title.current?.focus();
    scrollToBoard();
    // By now the board is back, with the button that opened this.
    return () => document.querySelector<HTMLElement>('.how-found')?.focus({ preventScroll: true });
  }, [playback]);

  const onClose = () => setOptions({ showsSearch: false });
  useKeys({ Escape: onClose });

  function onPlay(solution: readonly Move[]): void {
    onClose();
    playback.watch(solution);
    scrollToBoard();
  }

  return (
    <div className="search">
      <div className="search-show">
        <div className="row">
          <Button look="quiet" text="wide" icon={ArrowLeft} label={words.back} onClick={onClose} />
          <h1 ref={title} tabIndex={-1}>
            {t.wheels.howFound}
          </h1>
          <Button
            look="quiet"
            text="wide"
            icon={ImageDown}
            label={words.save}
            onClick={() => void save()}
          />
        </div>
        <div className="search-caption" role="status">
          <b>{headline}</b> <p>{step < player.cursor ? words.steps.working : detail}</p>
        </div>
        <Stage {...{ story, step, words }} />
        <Transport {...player} />
      </div>
      <div className="search-details">
        <Ties {...{ wheels, onPlay }} />
        <section>
          {!census.isEstimate && <CensusChart toy={wheels.toy} distance={shortest.length} />}
          <p className="note">
            {words.method} {census.isEstimate ? words.estimated : words.fromCensus}{' '}
            {hasAnyColours(wheels) && words.anyColours}
          </p>
        </section>
      </div>
    </div>
  );
}
