import { useApp } from '../appContext';

export const useCourtyard = () => useApp().workspaces.courtyard;
