import { App } from "./app.js";
import { Http } from "./http.js";

new App(new Http()).start();
