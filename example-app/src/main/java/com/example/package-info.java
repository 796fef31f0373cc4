/** What an application of jsonsample holds: annotated samples, and a job that uses their types. */
@NullMarked
package com.example;

import org.jspecify.annotations.NullMarked;
