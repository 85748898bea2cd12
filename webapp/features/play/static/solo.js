import { play } from "./play.js";

play(document.getElementById("move"));
