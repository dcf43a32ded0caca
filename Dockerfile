FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/valeforja && /opt/valeforja/bin/pip install --no-cache-dir "/source[cluster]"

FROM python:3.13-slim
COPY --from=build /opt/valeforja /opt/valeforja
RUN useradd --system valeforja && install -d -o valeforja -m 700 /data
USER valeforja
ENV PATH=/opt/valeforja/bin:$PATH VALEFORJA_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["valeforja"]
CMD ["serve", "--host", "0.0.0.0"]
