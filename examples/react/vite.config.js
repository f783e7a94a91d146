// Vite's default is to build a worker as one file, which would hold the data of every variant.
export default { worker: { format: 'es' } };
