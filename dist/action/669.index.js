export const id = 669;
export const ids = [669];
export const modules = {

/***/ 5669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inheritedSettings: () => (/* binding */ inheritedSettings),
/* harmony export */   needsDispatch: () => (/* binding */ needsDispatch)
/* harmony export */ });
/* harmony import */ var es_toolkit__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1530);
/* harmony import */ var _options_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9798);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4943);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7196);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7514);
/* harmony import */ var _sweeps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6428);
/* harmony import */ var _workers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(206);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1208);









function inheritedSettings(names, files) {
  const queueOf = ({ options }) => options.labels.queued.toLowerCase();
  const sweeps = (0,_sweeps_js__WEBPACK_IMPORTED_MODULE_4__/* .findSweeps */ .j)((0,_workflow_js__WEBPACK_IMPORTED_MODULE_6__/* .workflowsOf */ .IN)(files.workflows), { ...files, given: [] });
  const alike = sweeps.find((sweep) => queueOf(sweep) === queueOf(files));
  const namesLabels = _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .LABEL_SETTINGS */ .ZP.some((name) => files.given.includes(name));
  const meant = namesLabels ? [alike] : (0,es_toolkit__WEBPACK_IMPORTED_MODULE_7__/* .uniqBy */ .h)(alike ? [alike, ...sweeps] : sweeps, queueOf);
  return meant.map((sweep) => inherit(names, sweep?.step, files));
}
function inherit(names, step, files) {
  const { options, given } = files;
  const nothing = { options, taken: [], computed: [] };
  if (!step) return nothing;
  const typed = {};
  const computed = [];
  for (const name of names.filter((name2) => !given.includes(name2))) {
    const value = (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .inputOf */ .wg)(step, name);
    if (value instanceof _expression_js__WEBPACK_IMPORTED_MODULE_1__/* .Unknown */ .$r) computed.push([name, value.source]);
    else typed[name] = value;
  }
  try {
    const taken = Object.keys((0,_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .tidied */ .GE)(typed));
    return { options: (0,_options_options_js__WEBPACK_IMPORTED_MODULE_0__/* .overlaid */ .ZY)(options, typed), file: step.part.file, taken, computed };
  } catch {
    return nothing;
  }
}
function needsDispatch(name, files) {
  const workflows = (0,_workflow_js__WEBPACK_IMPORTED_MODULE_6__/* .workflowsOf */ .IN)(files.workflows);
  const workflow = workflows.find((other) => other.name === name);
  if (!workflow?.isYaml) return false;
  return new _workers_js__WEBPACK_IMPORTED_MODULE_5__/* .Worker */ .TK(workflow, files, workflows).startedBy(files.options.labels.queued).length === 0;
}


/***/ })

};
