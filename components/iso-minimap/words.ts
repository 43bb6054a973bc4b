export const WORDS = {
  label: 'Overview of the map',
  help: 'Click, drag or press the arrow keys to move the view.',
};
