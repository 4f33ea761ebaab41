/** @type {Script} */
export default {
  score({ params, pick }, fx) {
    fx.addPoints(params.points * pick.values.filter((value) => value === 'red').length);
  },
};
