import type { Move } from '../../core/wheels/moves';
import type { Messages } from '../catalogue';
import { counted, formFor, moves, number, positions } from './plural';

const TURNS: Record<Move, string> = {
  1: 'левое колесо по часовой стрелке',
  2: 'правое колесо по часовой стрелке',
  3: 'левое колесо против часовой стрелки',
  4: 'правое колесо против часовой стрелки',
};

const TO_MARKS = 'Крутите два колеса, пока каждый цвет не встанет у своей метки, как на картинке.';
const TO_GROUPS =
  'Крутите два колеса, пока три детали каждого цвета не окажутся рядом, в любом порядке.';

export const wheels: Messages['wheels'] = {
  names: { left: 'Левое колесо', right: 'Правое колесо' },
  letters: { left: 'L', right: 'R' },
  moves,
  movesTitle: 'Ходы',
  turn: (move) => `Повернуть ${TURNS[move]}`,
  piece: (paint, isTriangle) => `${paint} ${isTriangle ? 'треугольник' : 'разделитель'}`,
  task: { classic: TO_MARKS, novice: TO_MARKS, challenger: TO_MARKS, avenger: TO_GROUPS },
  toy: 'Игрушка',
  toys: { classic: 'Классика', novice: 'Новичок', challenger: 'Вызов', avenger: 'Мститель' },
  whichToy: 'Какая игрушка?',
  paints: {
    title: 'Цвета как на вашей игрушке',
    preset: (index) => `Набор ${index}`,
    inPlaceOf: (paint) => `Был ${paint}`,
  },
  shortest: 'Кратчайший путь.',
  fromHere: 'Кратчайший путь отсюда.',
  atGoal: 'Покрутите колёса.',
  finished: 'Все детали на местах.',
  contestOutput: (limit) => `Вывод для жюри (предел — ${moves(limit)})`,
  solution: 'Кратчайшее решение',
  copySolution: 'Копировать решение',
  anyPosition: 'как выпадет',
  ownMoves: 'Свои ходы',
  sequenceExample: '1434 или (L R L’ R’)2',
  controls: 'Крутите колесо пальцем или кнопками ниже.',
  lostGround: 'Этот ход не приблизил к цели.',
  hint: (move) => `Поверните ${TURNS[move]}.`,
  method: {
    way: 'Решение',
    ways: { shortest: 'Кратчайшее', method: 'По методу' },
    beside: (shortest) => `По методу. Кратчайший путь — ${moves(shortest)}.`,
    stages: 'По этапам',
    parts: { byEye: 'На глаз', setUp: 'Подготовка', trick: 'Приём', undo: 'Возврат' },
    inPlace: 'уже на месте',
  },
  notation: 'Запись ходов',
  sequence: 'Какие ходы сделать',
  apply: 'Сделать',
  distance: 'Ходов до цели',
  atDistance: (distance) => `Расстояние ${distance}`,
  examples: {
    shuffled: 'Перемешано на 16 ходов',
    short: 'Пять ходов до цели',
    contest: 'Пример из условия, 16 ходов',
    beyond: 'За олимпиадным пределом',
    hardest: 'Одна из самых трудных позиций',
    goal: 'Цель',
  },
  review: {
    title: 'Разбор',
    chart: 'Расстояние до цели после каждого хода',
    flawless: 'Каждый ход приближал к цели.',
    compared: (played, best) => `Ваш ход: ${TURNS[played]}. Лучший: ${TURNS[best]}.`,
    result: 'К результату',
    lost: (count) =>
      `${moves(count)} не ${formFor(count, 'приблизил', 'приблизили', 'приблизили')} к цели. Выберите ход, чтобы увидеть лучший.`,
    mistake: (index) => `Ход ${index}`,
  },
  census: {
    title: 'Среди всех позиций',
    limit: 'предел олимпиады',
    summary: (distance, count, percent) =>
      distance === 0
        ? 'Это сама цель.'
        : `В ${counted(distance, 'ходе', 'ходах', 'ходах')} от цели — ${positions(count)}. Ближе к ней ${percent} всех позиций.`,
    scale: (all) => `${positions(all)}, шкала логарифмическая`,
  },
  editor: {
    task: 'Перенесите свою игрушку: очистите поле и отметьте детали цвет за цветом.',
    enterToy: 'Ввести свою',
    unfinished: 'Ввод не закончен',
    unfinishedDetail: 'это ещё не вся игрушка',
    goOn: 'Продолжить ввод',
    tools: 'Цвет или инструмент',
    swap: 'Поменять две детали местами',
    erase: 'Стереть деталь',
    blank: 'Очистить',
    reset: 'Начать с цели',
    blankPiece: 'пусто',
    paintTip: (paint) => `Отметьте ${paint} цвет.`,
    stillToEnter: (triangles, separators) =>
      `Ещё ${counted(triangles, 'треугольник', 'треугольника', 'треугольников')} и ${counted(separators, 'разделитель', 'разделителя', 'разделителей')}.`,
    swapTip: 'Отметьте две детали одной формы, чтобы поменять их, или выберите цвет.',
    eraseTip: 'Отметьте деталь, чтобы стереть её.',
    noSuch: (piece) => `Такой детали в игрушке нет: ${piece}.`,
    slot: (slot, piece) => `Место ${slot}: ${piece}`,
    left: (count) => `Ещё ${counted(count, 'деталь', 'детали', 'деталей')}`,
    unreal: 'Такой позиции нет',
    tooMany: (piece, found, expected) => `Лишний ${piece}: их ${found}, а в игрушке ${expected}.`,
    missing: (pieces) => `Не хватает: ${pieces.join(', ')}.`,
  },
  list: {
    title: positions,
    showing: (index, count) => `Позиция ${index} из ${number(count)}`,
    previous: 'Предыдущая позиция',
    next: 'Следующая позиция',
    rows: 'Позиции',
    progress: (done, all) => `Готово ${number(done)} из ${number(all)}`,
    unreadable: (count) => `Не удалось прочитать ${counted(count, 'строку', 'строки', 'строк')}.`,
    unreal: 'такой нет',
    resume: 'Продолжить',
    close: 'Закрыть список',
    partial: (done, all) => `В этом выводе не все ответы: ${number(done)} из ${number(all)}.`,
  },
  rules: [
    'У двух колёс три общие детали. Ход поворачивает одно колесо на 60°, и общие детали уезжают вместе с ним.',
    'Поставьте каждый цвет к его метке на ободе за как можно меньшее число ходов.',
    'В задаче нужно кратчайшее решение не длиннее 16 ходов, а из таких — наименьшее как число. Любая позиция решается не более чем за 26 ходов.',
  ],
};
