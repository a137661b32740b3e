declare module "*.golf?raw" {
  const text: string;
  export default text;
}
