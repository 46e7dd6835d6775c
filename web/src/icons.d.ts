declare module "virtual:icons" {
  const paths: Record<string, string>;
  export const edition: string;
  export default paths;
}
