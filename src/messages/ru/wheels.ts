import type { Move } from '../../core/wheels/moves';
import type { Messages } from '../catalogue';
import { counted, formFor, moves, number, positions, remain } from './plural';

const TURNS: Record<Move, string> = {
  1: 'левое колесо по часовой стрелке',
  2: 'правое колесо по часовой стрелке',
  3: 'левое колесо против часовой стрелки',
  4: 'правое колесо против часовой стрелки',
};

export const wheels: Messages['wheels'] = {
  names: { left: 'Левое колесо', right: 'Правое колесо' },
  moves,
  movesTitle: 'Ходы',
  turn: (move) => `Повернуть ${TURNS[move]}`,
  move: (index, move) => `Ход ${index}: ${TURNS[move]}`,
  shortest: 'Кратчайший способ собрать колёса.',
  fromHere: 'Кратчайший путь из показанной позиции.',
  atGoal: 'Все детали на местах. Покрутите колёса.',
  beyond: (limit) => `Больше олимпиадного предела (${limit}), но решение есть.`,
  solution: 'Решение',
  copySolution: 'Копировать решение',
  anyPosition: 'любая позиция',
  sequenceExample: 'Ходы: 1434 или L R’ L2',
  goal: 'Крутите колёса, пока цвета не встанут у своих меток.',
  left: (count) => `${remain(count)} ${moves(count)}`,
  best: (move) => `Лучший ход: ${TURNS[move]}.`,
  notation: 'Запись ходов',
  sequence: 'Какие ходы сделать',
  apply: 'Сделать',
  distance: 'Расстояние',
  atDistance: (distance) => `Расстояние ${distance}`,
  examples: {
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
    tools: 'Цвет или инструмент',
    swap: 'Поменять две детали местами',
    reset: 'Начать с цели',
    paintTip: 'Отметьте детали, у которых на вашей игрушке этот цвет.',
    swapTip: 'Отметьте две детали одной формы, чтобы поменять их, или выберите цвет.',
    noGrey: 'Серых треугольников не бывает.',
    slot: (slot, piece) => `Место ${slot}: ${piece}`,
    unreal: 'Такой позиции нет',
    waits: 'Введённая позиция пока невозможна. Она осталась в редакторе.',
    faults: 'Что исправить',
  },
  batch: {
    title: positions,
    list: 'Позиции',
    progress: (done, all) => `Готово ${number(done)} из ${number(all)}`,
    unreadable: (count) => `Не удалось прочитать ${counted(count, 'строку', 'строки', 'строк')}.`,
    beyond: 'за пределом',
    resume: 'Продолжить',
    close: 'Закрыть список',
    closed: (count) => `Закрыт список: ${positions(count)}.`,
    reopen: 'Вернуть',
    partial: (done, all) => `В этом выводе не все ответы: ${number(done)} из ${number(all)}.`,
  },
  rules: [
    'У двух колёс три общие детали. Ход поворачивает одно колесо на 60°, и общие детали уезжают вместе с ним.',
    'Поставьте каждый цвет к его метке на ободе, а жёлтый — в середину, за как можно меньшее число ходов.',
    'В задаче нужно кратчайшее решение не длиннее 16 ходов, а из таких — наименьшее как число. Любая позиция решается не более чем за 26 ходов.',
  ],
};
