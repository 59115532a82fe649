export const id = 699;
export const ids = [699];
export const modules = {

/***/ 9699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ticketInputOf: () => (/* binding */ ticketInputOf)
/* harmony export */ });
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1208);


function ticketInputOf(workflowText) {
  const { ticketInput, isYaml } = new _workflow_js__WEBPACK_IMPORTED_MODULE_0__/* .Workflow */ .Wu("", workflowText);
  return ticketInput ?? (isYaml ? void 0 : "ticket");
}


/***/ }),

/***/ 1208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ workflowsOf),
/* harmony export */   L7: () => (/* binding */ FOLDER),
/* harmony export */   Wu: () => (/* binding */ Workflow)
/* harmony export */ });
/* unused harmony export Part */
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2295);



const FOLDER = ".github/workflows/";
class Part {
  constructor(source, node, key = "", offset = 0) {
    this.source = source;
    this.node = node;
    this.key = key;
    this.offset = offset;
  }
  source;
  node;
  key;
  offset;
  get file() {
    return FOLDER + this.source.name;
  }
  get line() {
    return this.source.lines.linePos(this.offset).line;
  }
  /** A scalar as the runner hands it to an action. */
  get text() {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(this.node) ? String(this.node.value ?? "") : "";
  }
  /** A mapping's values, or a sequence's items. */
  get children() {
    const { source, offset } = this;
    const child = (node, key, start) => new Part(source, source.targets.get(node) ?? node, key, (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(start) && start.range?.[0] || offset);
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(this.node)) return this.node.items.map(({ key, value }) => child(value, String(key), key));
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(this.node) ? this.node.items.map((item) => child(item, "", item)) : [];
  }
  /** What `on`, `types` and `needs` list, each of which may be one name, a sequence or a mapping. */
  get names() {
    return this.text ? [this.text] : this.children.map(({ key, text }) => key || text);
  }
  get(...path) {
    return path.reduce(
      (part, name) => part?.children.find(({ key }) => key.toLowerCase() === name.toLowerCase()),
      this
    );
  }
  /** The line of a long scalar on which these words stand. */
  placeOf(words) {
    const [start, end] = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(this.node) && this.node.range || [0, 0];
    const index = this.source.text.slice(start, end).indexOf(words);
    return index < 0 ? this : new Part(this.source, this.node, this.key, start + index);
  }
}
class Workflow extends Part {
  constructor(name, content) {
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(content, { lineCounter: lines, prettyErrors: false });
    super({ name, text: content, targets: targetsIn(document), lines }, document.contents);
    this.name = name;
    this.content = content;
    this.isYaml = document.errors.length === 0;
  }
  name;
  content;
  isYaml;
  get triggers() {
    return this.get("on")?.names ?? [];
  }
  get startsOnLabel() {
    const types = this.get("on", "issues", "types")?.names;
    return this.triggers.includes("issues") && (types?.includes("labeled") ?? true);
  }
  /** The input through which a dispatch gives it the ticket. */
  get ticketInput() {
    const declared = this.inputsOf("workflow_dispatch").map(({ key }) => key);
    return _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .TICKET_INPUTS */ .xt.find((name) => declared.includes(name));
  }
  inputsOf(trigger) {
    return this.get("on", trigger, "inputs")?.children ?? [];
  }
}
function targetsIn(document) {
  const anchors = /* @__PURE__ */ new Map();
  const targets = /* @__PURE__ */ new Map();
  (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
    Alias: (_, alias) => void targets.set(alias, anchors.get(alias.source)),
    Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node))
  });
  return targets;
}
function workflowsOf(texts) {
  return Object.entries(texts).map(([name, text]) => new Workflow(name, text));
}


/***/ })

};
