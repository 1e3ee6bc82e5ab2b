import type { Order } from './protocol';
import { createScheduler } from './scheduler';

// A message to oneself queues behind waiting orders, without the 4 ms delay of a nested timer.
const { port1, port2 } = new MessageChannel();
port1.start();

const handleMessage = createScheduler(
  (reply) => postMessage(reply),
  (slice) => {
    port1.addEventListener('message', slice, { once: true });
    port2.postMessage(null);
  },
);

addEventListener('message', (event: MessageEvent<Order>) => handleMessage(event.data));
