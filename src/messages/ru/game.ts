import type { Messages } from '../catalogue';
import { number } from './plural';

export const game: Messages['game'] = {
  newGame: 'Новая игра',
  another: 'Ещё',
  deal: 'Начать',
  again: 'Новая попытка. Отмена вернёт законченную игру.',
  started: 'Начата новая игра.',
  current: (level, seed) => `Эта игра: ${level}${seed && `, код ${seed}`}`,
  levels: {
    easy: 'Лёгкий',
    medium: 'Средний',
    hard: 'Трудный',
    contest: 'Олимпиада',
    expert: 'Эксперт',
    hardest: 'Предел',
    random: 'Случайный',
    daily: 'Задача дня',
    own: 'Своя задача',
  },
  anySeed: 'любой',
  par: 'Минимум',
  time: 'Время',
  coach: 'Тренер',
  hint: 'Подсказка',
  restart: 'Заново',
  solve: 'Решить отсюда',
  thinking: 'Считаем…',
  verdict: (over) =>
    over === 0 ? 'Идеально: ровно минимум!' : `На ${number(over)} больше минимума`,
  bySolver: 'Эту игру закончил решатель',
  helps: { none: 'без помощи', coach: 'с тренером', hints: 'с подсказками', solved: 'решателем' },
  results: 'Лучшие результаты',
  noResults: 'Закончите игру, и здесь появится результат.',
  againstPar: (moves, par) => `${moves} (мин. ${par})`,
};
