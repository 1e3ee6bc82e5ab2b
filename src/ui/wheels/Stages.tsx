import { Fragment } from 'react';
import { movesOf, PARTS, type Stage } from '../../core/wheels/method/steps';
import { turnsOf } from '../../core/wheels/moves';
import { nameOfTurn } from '../../core/wheels/notation';
import type { Toy } from '../../core/wheels/toys';
import { useSetting } from '../appContext';
import { useMessages } from '../language';
import { scrollToBoard } from '../shell/Layout';
import { useStageName, useWheels } from './useWheels';

/** The method's solution, stage by stage. Choosing a stage goes to its beginning. */
export function Stages({
  toy,
  stages,
  shown,
  own,
}: {
  toy: Toy;
  stages: readonly Stage[];
  shown: number;
  /** How many moves come before the first stage. */
  own: number;
}) {
  const words = useMessages().wheels.method;
  const { playback } = useWheels();
  const notation = useSetting('notation');
  const nameOf = useStageName(toy);

  function row({ piece, steps }: Stage, index: number) {
    const [from, end] = [index, index + 1].map(
      (count) => own + movesOf(stages.slice(0, count)).length,
    );
    return (
      <li key={piece}>
        <button
          type="button"
          aria-current={(from <= shown && shown < end) || undefined}
          onClick={() => {
            playback.seek(from);
            scrollToBoard();
          }}
        >
          <b>
            {index + 1}. {nameOf(piece)}
          </b>{' '}
          {steps.length === 0 && <span className="note">{words.inPlace}</span>}
          {steps.map((step, at) => (
            <span key={at} className="step">
              {PARTS.filter((part) => step[part].length > 0).map((part) => (
                <Fragment key={part}>
                  <span className={part}>
                    <small>{words.parts[step.trick.length > 0 ? part : 'byEye']}</small>{' '}
                    {turnsOf(step[part])
                      .map((turn) => nameOfTurn(turn, notation))
                      .join(' ')}
                  </span>{' '}
                </Fragment>
              ))}
            </span>
          ))}
        </button>
      </li>
    );
  }

  return <ol className="stages">{stages.map(row)}</ol>;
}
