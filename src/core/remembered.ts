/** Makes a function that works its answer out once for each object, which must never change. */
export function remembered<Key extends object, Answer extends object | string>(
  workOut: (key: Key) => Answer,
): (key: Key) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = answers.get(key);
    if (answer === undefined) {
      answer = workOut(key);
      answers.set(key, answer);
    }
    return answer;
  };
}
