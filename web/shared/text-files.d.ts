declare module '*.css' {
  const text: string;
  export default text;
}

declare module 'packed:files' {
  const files: Record<string, () => Promise<{ default: string }>>;
  export default files;
}
