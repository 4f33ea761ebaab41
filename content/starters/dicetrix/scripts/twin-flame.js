/** @type {Script} */
export default {
  cleared({ board, die }, fx) {
    const { faces } = board;
    fx.remove(board.cells.filter((cell) => faces[cell] === die.face));
  },
};
