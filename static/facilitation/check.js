// The connection check: tries what the pages use and each way to the server, and says what that means.
// It is a plain script in ES5, so that it runs on the browsers that it must turn away.
(function () {
  var PATIENCE_MS = 4000;
  var STYLES = ["(inset: 0)", "(inset-inline-start: 0)", "(aspect-ratio: 1)", "selector(:is(a))"];
  var fileLost = false;

  // A script that the network lost says nothing about the browser's age.
  addEventListener("error", function (event) {
    if (event.target.tagName === "SCRIPT") fileLost = true;
  }, true);

  function canPlay() {
    // Of all our scripts htmx has the newest syntax, which Safari reads from version 15.
    return window.htmx && window.ResizeObserver && document.body.replaceChildren && document.body.animate &&
      STYLES.every(function (style) { return CSS.supports(style); });
  }

  function overHttp(answer) {
    var request = new XMLHttpRequest();
    request.onloadend = function () { answer(request.status === 200); };
    request.open("GET", "/healthz");
    request.send();
  }

  function overSocket(answer) {
    var socket = new WebSocket(location.href.replace(/^http/, "ws").replace(/[?#].*/, ""));
    socket.onmessage = function () { answer(true); };
    socket.onclose = function () { answer(false); };
  }

  function inTime(attempt, then) {
    var answered = false;
    function answer(worked) {
      if (!answered) then(worked);
      answered = true;
    }
    setTimeout(answer, PATIENCE_MS, false);
    attempt(answer);
  }

  function show(verdict) {
    [].forEach.call(document.querySelectorAll("[data-verdict]"), function (line) {
      line.hidden = line.getAttribute("data-verdict") !== verdict;
    });
  }

  addEventListener("load", function () {
    if (fileLost) return show("none");
    if (!canPlay()) return show("old");
    inTime(overHttp, function (http) {
      if (!http) return show("none");
      if (!document.cookie) return show("cookies");
      inTime(overSocket, function (socket) { show(socket ? "websocket" : "http"); });
    });
  });
})();
