/** @type {Script} */
export default {
  score({ roll, params }, fx) {
    const lengths = roll.faces.map((face) => {
      let length = 1;
      while (roll.faces.includes(face + length)) length++;
      return length;
    });
    fx.addPoints(params.points * Math.max(...lengths));
  },
};
