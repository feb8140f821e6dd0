/** The processor time of so many calls in this process, after one that warms it up. */
export function timed<Result>(call: () => Result, calls: number) {
  let result = call();
  const milliseconds = Array.from({ length: calls }, () => {
    const start = process.cpuUsage();
    result = call();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return { result, milliseconds };
}
