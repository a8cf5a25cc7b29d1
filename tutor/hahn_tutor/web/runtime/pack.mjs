// Runs packing.py in Pyodide, as only the Python that will load bytecode can write it.
// The arguments are Pyodide's folder, and the folder to work in.
import process from "node:process";
import { pathToFileURL } from "node:url";

// Node.js would quote the line of Pyodide that threw, which is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [runtime, folder] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const python = await loadPyodide({ env: { PYTHONPATH: "/build/source", PYTHONHASHSEED: "0" } });
python.mountNodeFS("/build", folder);
python.pyimport("importlib").invalidate_caches();
python.pyimport("hahn_tutor.web.packing").pack("/build");
