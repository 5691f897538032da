// The package's main entry loads six more generators and node:crypto, which start-up cannot afford.
declare module "seedrandom/lib/alea.js" {
  export default function alea(seed: string): () => number;
}
