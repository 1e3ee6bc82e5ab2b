import { useEffect, useState } from 'react';
import { EXPLORING, type Exploring } from '../../../messages/exploring';
import type {
  AnswerOf,
  JobName,
  Lane,
  RequestOf,
  ResultOf,
} from '../../../store/controller/shared';
import { useApp } from '../../appContext';
import { useLanguage } from '../../language';

export const useExploringMessages = (): Exploring => EXPLORING[useLanguage()];

interface Heard<Name extends JobName> {
  readonly answers: readonly AnswerOf<Name>[];
  readonly result?: ResultOf<Name>;
}

const NOTHING = { answers: [] };

/**
 * Runs a job for as long as the component is shown with this request, and gives what it has sent so
 * far. It is for explanations, which are not saved.
 */
export function useJob<Name extends JobName>(
  lane: Lane,
  name: Name,
  request: RequestOf<Name>,
): Heard<Name> {
  const { worker } = useApp();
  const [heard, setHeard] = useState<Heard<Name> & { request?: RequestOf<Name> }>(NOTHING);
  useEffect(() => {
    let answers: readonly AnswerOf<Name>[] = [];
    worker.ask(lane, name, request, {
      answers(more, first) {
        answers = [...answers.slice(0, first), ...more];
        setHeard({ request, answers });
      },
      end: (result) => setHeard({ request, answers, result }),
    });
    return () => worker.cancel(lane);
  }, [worker, lane, name, request]);
  return heard.request === request ? heard : NOTHING;
}
