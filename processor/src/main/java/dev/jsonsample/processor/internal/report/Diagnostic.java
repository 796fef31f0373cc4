package dev.jsonsample.processor.internal.report;

/** A finished message, which may stand for several findings of one problem. */
public record Diagnostic(Problem problem, Anchor anchor, String message) {}
