export const id = 699;
export const ids = [699];
export const modules = {

/***/ 9699:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ticketInputOf: () => (/* binding */ ticketInputOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3118);



function ticketInputOf(workflowText) {
  try {
    const workflow = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(workflowText, { logLevel: "error", maxAliasCount: 1e4 });
    const declared = Object.keys(workflow?.on?.workflow_dispatch?.inputs ?? {});
    return _options_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .TICKET_INPUTS */ .xt.find((name) => declared.includes(name));
  } catch {
    return void 0;
  }
}


/***/ })

};
