import { TEACHING, type Teaching } from '../../messages/teaching';
import { useLanguage } from '../language';
import './learn.css';

export const useLessonMessages = (): Teaching => TEACHING[useLanguage()];
