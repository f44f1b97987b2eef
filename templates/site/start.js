// Stands at the top of the page, after tiletreeSite's data. The engine takes longer to start than the rest of the page,
// so it goes first. Its port keeps what it says meanwhile.
tiletreeSite.kept = new Map();
tiletreeSite.startEngine = () => {
  const { folder, sizes, kept } = tiletreeSite;
  const script = new Blob([tiletreeSite.worker], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  worker.onmessage = ({ data }) => kept.set(data.name, data.file);
  worker.postMessage({ folder: new URL(folder, location.href).href, sizes, kept }, [port2]);
  return { worker, port: port1, crash: new Promise((resolve) => (worker.onerror = resolve)) };
};
tiletreeSite.firstEngine = tiletreeSite.startEngine();
