declare module "subset-font" {
  export default function subsetFont(
    font: Buffer,
    characters: string,
    options: { targetFormat: "sfnt"; noHinting?: boolean; keepFeatures?: readonly string[] },
  ): Promise<Buffer>;
}
