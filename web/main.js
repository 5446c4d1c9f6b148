import { enter } from "./share/entry.js";

enter();
