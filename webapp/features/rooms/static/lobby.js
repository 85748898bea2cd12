import "../../../web/static/copy.js";
import { patch } from "../../../web/static/patch.js";
import { followRoom } from "./news.js";

followRoom((news) => patch(news.parts));
