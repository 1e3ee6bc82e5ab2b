import { useSyncExternalStore } from 'react';
import { timePlayed } from '../../store/game/clock';
import { useWorkspace } from '../appContext';
import { formatTime } from './time';

const TICK_MS = 250;

function everyTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

export function Clock() {
  const { store } = useWorkspace();
  return useSyncExternalStore(everyTick, () => formatTime(timePlayed(store.getState())));
}
