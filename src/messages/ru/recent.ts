import type { Messages } from '../catalogue';
import { positions, counted } from './plural';

const items = (count: number) => counted(count, 'запись', 'записи', 'записей');

export const recent: Messages['recent'] = {
  empty: 'Здесь появится всё, что вы нарисуете, введёте, вставите или сыграете.',
  yard: (size) => `Двор ${size}×${size}`,
  position: (toy) => `Позиция, ${toy}`,
  game: (level, made, won) => `${level}: ${won ? 'решено за' : 'пока'} ${made}`,
  moves: (count) => `Свой путь: ${count}`,
  positions,
  list: 'Список позиций',
  remove: (title) => `Удалить: ${title}`,
  deleted: 'Удалено',
  bound: (count, megabytes) =>
    `Предел — ${items(count)} и ${megabytes} МБ. Сверх него с предупреждением удаляются самые старые, начиная с законченных игр.`,
  removed: (removed, count, megabytes) =>
    `Предел «Недавнего» — ${items(count)} и ${megabytes} МБ. Удалено самое старое: ${items(removed)}.`,
};
